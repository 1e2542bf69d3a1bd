// The Python that every interpreter starts with, by module name.

import caching from "./caching.py";
import differences from "./differences.py";
import harness from "./harness.py";
import recursion from "./recursion.py";
import solution from "./solution.py";
import tabs from "./tabs.py";
import usual_names from "./usual_names.py";
import wide_numbers from "./wide_numbers.py";

export const SOURCES = { caching, differences, harness, recursion, solution, tabs, usual_names, wide_numbers };
