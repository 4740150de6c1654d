types: {int: int, long: long long, double: double, bool: bool, char: char, string: char*}
array: "{}*"
driver: gridjudge_driver.c
