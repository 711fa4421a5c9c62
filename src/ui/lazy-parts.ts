import { lazy } from './parts/lazy.tsx';

export const StepsPanel = lazy(async () => (await import('./panels/steps-panel.tsx')).StepsPanel);
export const PathPanel = lazy(async () => (await import('./panels/path-panel.tsx')).PathPanel);
export const ComparePanel = lazy(async () => (await import('./panels/compare-panel.tsx')).ComparePanel);
export const SettingsPanel = lazy(async () => (await import('./panels/settings-panel.tsx')).SettingsPanel);
export const ExportDialog = lazy(async () => (await import('./dialogs/export-dialog.tsx')).ExportDialog);
export const LibraryDialog = lazy(async () => (await import('./dialogs/library-dialog.tsx')).LibraryDialog);
export const RolesDialog = lazy(async () => (await import('./dialogs/roles-dialog.tsx')).RolesDialog);
