types: {int: int, long: long long, double: double, bool: bool, char: char, string: string}
array: vector<{}>
driver: gridjudge_driver.cpp
