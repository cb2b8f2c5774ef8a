"""How games begin: challenges, seeks and rematches."""
