-- Lease the agenda entries that are due. Returns them, and the seconds until the next one.
run_even_when_full()
local now, most, lease = game_time(tonumber(ARGV[1])), ARGV[2], tonumber(ARGV[3])

local due = redis.call('ZRANGEBYSCORE', 'agenda', '-inf', now + 0.0005, 'LIMIT', 0, most)
for _, entry in ipairs(due) do
  redis.call('ZADD', 'agenda', now + lease, entry)
end
local soonest = redis.call('ZRANGE', 'agenda', 0, 0, 'WITHSCORES')[2]
return {due, soonest and tostring(soonest - now) or false}
