-- Take the channel's next turn to send, ahead of all that waits in the outbox.
-- Returns the seconds until then, or nothing if that is too long to keep a person waiting.
local key, now, gap = 'pace:' .. ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local LONGEST_WAIT = 3

local free_at = math.max(tonumber(redis.call('GET', key)) or 0, now)
if free_at > now + LONGEST_WAIT then return end
redis.call('SET', key, string.format('%.6f', free_at + gap), 'EX', 3600)
return tostring(free_at - now)
