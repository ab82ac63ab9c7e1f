/** The tools that a parsed `tools` setting offers. An empty one offers them all. */
export function offeredTools<Tool extends string>(all: readonly Tool[], tools: string): readonly Tool[] {
  return tools ? all.filter((tool) => tools.split(' ').includes(tool)) : all;
}
