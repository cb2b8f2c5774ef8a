"""Saying what was measured, and whether it meets its target."""


def report(figures: str, target: str, met: bool) -> bool:
    print(f"{figures}\n    {'met' if met else 'MISSED'}: {target}", flush=True)
    return met
