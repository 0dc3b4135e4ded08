release: python bin/release.py
web: justone web $([ -n "$PUBLIC_URL" ] || echo --poll)
worker: justone worker
speech: justone speech
