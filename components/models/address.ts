/** An OBJ or MTL names a file by its path, where `#` and `%` are ordinary letters. Windows writes backslashes. */
export const addressOf = (name: string): string =>
  encodeURI(name.replace(/\\+/g, '/')).replace(/[#?]/g, encodeURIComponent);
