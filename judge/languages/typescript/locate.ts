// Asked to list the files that this one needs, `tsc` shows where it is installed.
