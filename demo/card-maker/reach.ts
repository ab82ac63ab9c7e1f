const THIS_COMPUTER = /^(.*\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1\]$/;
const THIS_NETWORK = /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}$|\.local$/;

/** Says where a link to this site stops working. It is empty if anyone can open one. */
export function reachWarning({ protocol, hostname }: Pick<URL, 'protocol' | 'hostname'>): string {
  const isHere = protocol === 'file:' || THIS_COMPUTER.test(hostname);
  if (!isHere && !THIS_NETWORK.test(hostname)) return '';
  return `The link only works on this ${isHere ? 'computer' : 'network'}. Use “Download”, and send the file.`;
}
