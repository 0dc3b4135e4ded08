-- Lease the first letter of each lane that is due and within its sending limits.
-- Returns them, and the seconds until another may be.
run_even_when_full()
local channel, holder = ARGV[1], ARGV[2]
local now, most, lease = tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5])
local gap, chat_gap, group_limit = tonumber(ARGV[6]), tonumber(ARGV[7]), tonumber(ARGV[8])
local outbox, pace_key = 'outbox:' .. channel, 'pace:' .. channel

local SLACK = 0.01      -- lets a fast channel send a batch, yet is under one gap of a slow one
local WINDOW = 61       -- Telegram's minute, and a second for the journey and for rounding
local TEXT_RESERVE = 0.25 -- the share of a group's minute that audio may not use

local function recent_sends(stored)
  local times = {}
  for time in string.gmatch(stored or '', '%S+') do
    if tonumber(time) > now - WINDOW then table.insert(times, time) end
  end
  return times
end

local free_at = math.max(tonumber(redis.call('GET', pace_key)) or 0, now)
local claimed = {}

for _, lane in ipairs(redis.call('ZRANGEBYSCORE', outbox, '-inf', now + 0.0005, 'LIMIT', 0, most)) do
  if free_at > now + SLACK then break end
  local raw = redis.call('LINDEX', 'letters:' .. lane, 0)
  if not raw then
    redis.call('ZREM', outbox, lane)
  else
    local letter, address = parse(raw), string.match(lane, '^[^/]+')
    local key, is_audio = 'recipient:' .. address, address ~= lane
    local state = redis.call('HMGET', key, 'next', 'sends', 'tries:' .. lane, 'slot:' .. (letter.slot or ''))
    local ready = tonumber(state[1]) or 0

    local is_group, sends = string.sub(address, 1, 4) == 'tg:-', recent_sends(state[2])
    local limit = is_audio and math.ceil(group_limit * (1 - TEXT_RESERVE)) or group_limit
    if is_group and #sends >= limit then
      ready = math.max(ready, sends[#sends - limit + 1] + WINDOW)
    end
    if is_audio and redis.call('EXISTS', 'letters:' .. address) == 1 then
      ready = math.max(ready, now + 0.25)
    end

    if ready > now + 0.001 then
      redis.call('ZADD', outbox, ready, lane)
    else
      free_at = free_at + gap * (letter.segments or 1)
      redis.call('ZADD', outbox, now + lease, lane)
      redis.call('HSET', key, 'holder:' .. lane, holder, 'next', now + chat_gap)
      if is_group then
        table.insert(sends, string.format('%.0f', now))
        redis.call('HSET', key, 'sends', table.concat(sends, ' '))
      end
      redis.call('EXPIRE', key, LANE_SECONDS)
      move_prompt_mark(letter, 'sending', 'resending')
      move_prompt_mark(letter, 'waiting', 'sending')
      table.insert(claimed, {lane, raw, tonumber(state[3]) or 0, state[4]})
    end
  end
end

if #claimed > 0 then redis.call('SET', pace_key, string.format('%.6f', free_at), 'EX', 3600) end
local soonest = redis.call('ZRANGE', outbox, 0, 0, 'WITHSCORES')[2]
return {claimed, soonest and tostring(math.max(soonest - now, free_at - SLACK / 2 - now)) or false}
