"""KenKen: its rules, formats, solver, tutor, generator, drills and review."""
