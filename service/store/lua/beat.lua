-- The workers' heartbeat. A gap in it is downtime. A full Redis refuses it, and rightly so:
-- nobody can make a move then.
local now = tonumber(ARGV[1])
local last = tonumber(redis.call('HGET', 'heartbeat', 'worker')) or now
if now - last > HEARTBEAT_GRACE then
  redis.call('HINCRBYFLOAT', 'heartbeat', 'downtime', string.format('%.6f', now - last))
end
if now >= last then redis.call('HSET', 'heartbeat', 'worker', ARGV[1]) end
