"""What each request costs against its user's rate limit. An ordinary request costs 1."""

SUGGESTION = 0.25
STEP = 0.25
CROSSTABLE = 2
EVALUATION = 0.5
WHOLE_LINE = 2
ASKING_DISCORD = 3
HINT = 5
BEING_SHED = 10
IMPORT = 10
REVIEW = 10
TOURNAMENT_EXPORT = 10
PUBLIC_POST = 30
REPLAY = 30
