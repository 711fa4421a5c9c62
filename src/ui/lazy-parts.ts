import { lazy } from './components/lazy.tsx';

export const StepsPanel = lazy(async () => (await import('./panels/steps-panel.tsx')).StepsPanel);
export const PathPanel = lazy(async () => (await import('./panels/path-panel.tsx')).PathPanel);
export const ComparePanel = lazy(async () => (await import('./panels/compare-panel.tsx')).ComparePanel);
export const CodePanel = lazy(async () => (await import('./panels/code/code-panel.tsx')).CodePanel);
export const SettingsPanel = lazy(async () => (await import('./panels/settings-panel.tsx')).SettingsPanel);
export const NewDialog = lazy(async () => (await import('./dialogs/new-dialog.tsx')).NewDialog);
export const ExportDialog = lazy(async () => (await import('./dialogs/export-dialog.tsx')).ExportDialog);
export const ShareDialog = lazy(async () => (await import('./dialogs/share-dialog.tsx')).ShareDialog);
export const MyMazesDialog = lazy(async () => (await import('./dialogs/my-mazes-dialog.tsx')).MyMazesDialog);
export const ReadingDialog = lazy(async () => (await import('./dialogs/reading-dialog.tsx')).ReadingDialog);
export const PasteDialog = lazy(async () => (await import('./dialogs/paste-dialog.tsx')).PasteDialog);
export const ResizeDialog = lazy(async () => (await import('./dialogs/resize-dialog.tsx')).ResizeDialog);
export const HelpDialog = lazy(async () => (await import('./dialogs/help-dialog.tsx')).HelpDialog);
