from hypothesis import settings

# Seeded, and free of deadlines that a first compilation would miss.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")
