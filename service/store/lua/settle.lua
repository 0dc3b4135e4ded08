-- Record how a send went, and give up the lane's lease. Returns 1 if more letters wait in it.
run_even_when_full()
local channel, holder, lane, raw, verdict, slot_value = unpack(ARGV, 1, 6)
local now, wait = tonumber(ARGV[7]), tonumber(ARGV[8])
local letter, list = parse(raw), 'letters:' .. lane
local key = 'recipient:' .. string.match(lane, '^[^/]+')

if verdict == 'done' then
  -- If a newer edit has taken the letter's place meanwhile, that one stays to be sent.
  if redis.call('LINDEX', list, 0) == raw then redis.call('LPOP', list) end
  if slot_value ~= '' then redis.call('HSET', key, 'slot:' .. letter.slot, slot_value) end
  redis.call('HDEL', key, 'tries:' .. lane)
  local left_at = string.format('%.6f', game_time(now))
  move_prompt_mark(letter, 'sending', left_at)
  move_prompt_mark(letter, 'resending', left_at)
else
  if verdict ~= 'later' then redis.call('HINCRBY', key, 'tries:' .. lane, 1) end
  if verdict ~= 'unsure' then move_prompt_mark(letter, 'sending', 'waiting') end
end
for index = 9, #ARGV, 2 do
  redis.call('HINCRBYFLOAT', 'metrics', ARGV[index], ARGV[index + 1])
end

local more = redis.call('EXISTS', list)
if redis.call('HGET', key, 'holder:' .. lane) == holder then
  redis.call('HDEL', key, 'holder:' .. lane)
  if not letter.audio then redis.call('HSET', key, 'next', now + wait) end
  if more == 1 then
    redis.call('ZADD', 'outbox:' .. channel, now + wait, lane)
  else
    redis.call('ZREM', 'outbox:' .. channel, lane)
  end
end
redis.call('EXPIRE', key, LANE_SECONDS)
return more
