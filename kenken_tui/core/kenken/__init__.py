"""KenKen: cages, rules, formats, solver, tutor and generator."""
