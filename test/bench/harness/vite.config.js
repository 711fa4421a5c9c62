import { assembly } from '../../../scripts/plugins.ts';

export default { plugins: [assembly], worker: { format: 'es', plugins: () => [assembly] } };
