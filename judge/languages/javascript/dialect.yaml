types: {int: number, long: number, double: number, bool: boolean, char: string, string: string}
array: "{}[]"
driver: gridjudge_driver.js
edits:
  - replace: export
