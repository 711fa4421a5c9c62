// npm runs this when the package is installed from git. A global install passes on settings under which the build's
// own tools are left out, so they are fetched here if they are missing.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: ['ignore', process.stderr, 'inherit'] });

if (!existsSync('node_modules/vite'))
  run('npm ci --global=false --location=project --prefix . --include=dev --ignore-scripts');
run('npm run build --global=false --location=project --prefix .');
