release: justone release --or-poll
web: justone web --or-poll
worker: justone worker
speech: justone speech
