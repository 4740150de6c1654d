// expect: AC
var dailyTemperatures = function (temperatures) {
  const waits = new Array(temperatures.length).fill(0);
  for (let day = temperatures.length - 2; day >= 0; day--) {
    let later = day + 1;
    while (temperatures[later] <= temperatures[day] && waits[later] > 0) later += waits[later];
    if (temperatures[later] > temperatures[day]) waits[day] = later - day;
  }
  return waits;
};
