-- Record how a send went, and give up the lane's lease. Returns 1 if more letters wait in its chat.
run_even_when_full()
local channel, holder, lane, raw, verdict, slot_value, why = unpack(ARGV, 1, 7)
local now, wait, took = tonumber(ARGV[8]), tonumber(ARGV[9]), tonumber(ARGV[10])
local letter, list, address = parse(raw), 'letters:' .. lane, address_of(lane)
local key = 'recipient:' .. address
-- A lesser lane's trouble is its own, unless the platform has told the whole chat to wait.
local binds_the_chat = lane == address or (is_courtesy(lane) and (verdict == 'done' or verdict == 'later'))

if verdict == 'done' then
  -- If a newer edit has taken the letter's place meanwhile, that one stays to be sent.
  redis.call('LREM', list, 1, raw)
  if slot_value ~= '' then redis.call('HSET', key, 'slot:' .. letter.slot, slot_value) end
  redis.call('HDEL', key, 'tries:' .. lane, binds_the_chat and 'refused' or '')
  if letter.prompt then
    local left_at = string.format('%.6f', game_time(now))
    move_prompt_mark(letter, 'sending', left_at)
    move_prompt_mark(letter, 'resending', left_at)
  end
else
  if verdict ~= 'later' then redis.call('HINCRBY', key, 'tries:' .. lane, 1) end
  if verdict ~= 'unsure' then move_prompt_mark(letter, 'sending', 'waiting') end
  if binds_the_chat then
    local since = string.match(redis.call('HGET', key, 'refused') or '', '^%S+')
    since = since or string.format('%.6f', game_time(now) - took)
    redis.call('HSET', key, 'refused', string.format('%s %.6f %s', since, game_time(now), why))
  end
end
for index = 11, #ARGV, 2 do
  redis.call('HINCRBYFLOAT', 'metrics', ARGV[index], ARGV[index + 1])
end

local more = redis.call('EXISTS', list) == 1
if redis.call('HGET', key, 'holder:' .. lane) == holder then
  redis.call('HDEL', key, 'holder:' .. lane)
  if binds_the_chat then redis.call('HSET', key, 'next', now + wait) end
  if more then
    redis.call('ZADD', queue_of(channel, lane), now + wait, lane)
  else
    redis.call('ZREM', queue_of(channel, lane), lane)
    more = wake_courtesies(channel, lane, now + wait)
  end
end
redis.call('EXPIRE', key, LANE_SECONDS)
return more and 1 or 0
