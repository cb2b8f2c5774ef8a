from hypothesis import HealthCheck, settings

settings.register_profile(
    "chessling",
    max_examples=40,
    deadline=None,
    derandomize=True,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("chessling")
