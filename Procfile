release: justone release
web: justone web
worker: justone worker
speech: justone speech
