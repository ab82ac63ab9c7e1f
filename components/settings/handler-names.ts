/** A decorator finds its method by name, and scripts/private-names.ts spares the names that are written as strings. */
export type HandlerName = 'handleRendererChange' | 'handleSettingChange' | 'handleShapeChange' | 'handleFruitChange';
