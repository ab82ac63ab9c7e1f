// AssemblyScript. The formulas are explained in the scalar twin, ../kernel/scalar-*.ts.
export { predict, commit } from './nodes';
export { projectTets } from './tets';
export { projectCells } from './cells';
export { dampEdges, limitEdges } from './edges';
export { solveContacts } from './contacts';
export { fitFrames } from './frames';
export { dampNodes, findDeviation, measure, pullToPose } from './motion';
