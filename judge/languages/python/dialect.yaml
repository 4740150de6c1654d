types: {int: int, long: int, double: float, bool: bool, char: str, string: str}
array: list[{}]
driver: gridjudge_driver.py
