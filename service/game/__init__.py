"""The rules: state + command -> new state + events. Pure, seeded and free of I/O."""
