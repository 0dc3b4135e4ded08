-- Does what our scripts need a server to allow, and changes nothing.
run_even_when_full()
redis.call('TIME')
redis.call('EXISTS', 'agenda', 'table:' .. redis.sha1hex(cjson.encode({})))
redis.call('PUBLISH', 'wake', '')
return 1
