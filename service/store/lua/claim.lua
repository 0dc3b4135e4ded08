-- Lease the first letter of each lane that is due and within its sending limits: the game's own
-- lanes first, then courtesies. Returns them, and the seconds until another may be.
run_even_when_full()
local channel, holder = ARGV[1], ARGV[2]
local now, most, lease = tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5])
local gap, chat_gap, group_limit = tonumber(ARGV[6]), tonumber(ARGV[7]), tonumber(ARGV[8])
local slack = tonumber(ARGV[9]) -- how far ahead of the pace a batch may run
local pace_key = 'pace:' .. channel

local WINDOW = 61         -- Telegram's minute, and a second for the journey and for rounding
local AUDIO_SHARE = 0.75  -- audio waits once so much of a group's minute is used
local NOTICE_SHARE, ANSWER_SHARE = 0.5, 0.35 -- each waits once courtesies have had so much of it
local SPARE, EDIT_GAP = 3, 4 -- a courtesy that is an edit is spaced out instead
local PATIENCE = 10       -- a lane that has been due for so long goes with the prompts

local due = redis.call('ZCOUNT', queue_of(channel, ''), '-inf', now + 0.0005)
local is_far_behind = due * gap > 0.5

local function recent(stored)
  local times = {}
  for time in string.gmatch(stored or '', '%S+') do
    if tonumber(time) > now - WINDOW then table.insert(times, time) end
  end
  return times
end

local function when_under(limit, times)
  limit = math.ceil(limit)
  return #times >= limit and times[#times - limit + 1] + WINDOW or 0
end

local function count_in(key, field, times)
  table.insert(times, string.format('%.0f', now))
  redis.call('HSET', key, field, table.concat(times, ' '))
end

-- The game's own messages have had half of a group's minute.
local function is_playing_fast(address)
  local sends, courtesies = unpack(redis.call('HMGET', 'recipient:' .. address, 'sends', 'courtesies'))
  return #recent(sends) - #recent(courtesies) >= group_limit / 2 and sends
end

local function has_nothing_to_edit(lane, letter)
  if not letter.slot or letter.whisper then return false end
  local sent = redis.call('HGET', 'recipient:' .. address_of(lane), 'slot:' .. letter.slot)
  return string.match(sent or '', '^(.*) ') ~= letter.tag
end

local function first_still_wanted(lane)
  while true do
    local raw = redis.call('LINDEX', 'letters:' .. lane, 0)
    if not raw then return end
    local letter = parse(raw)
    local is_shed = letter.is_dispensable
      and (is_far_behind or has_nothing_to_edit(lane, letter) or is_playing_fast(address_of(lane)))
    if not (is_shed or (letter.only_at_step and has_moved_on(letter.table, letter.only_at_step))) then
      return raw, letter
    end
    redis.call('LPOP', 'letters:' .. lane)
  end
end

local free_at = math.max(tonumber(redis.call('GET', pace_key)) or 0, now)
local claimed = {}

local function claim(queue, lane)
  local address = address_of(lane)
  local key = 'recipient:' .. address
  local raw, letter = first_still_wanted(lane)
  if not raw then
    redis.call('ZREM', queue, lane)
    redis.call('HDEL', key, 'tries:' .. lane, lane == address and 'refused' or '')
    wake_courtesies(channel, lane, now)
    return
  end

  local next_at, sends, courtesies, tries, slot, heard = unpack(redis.call(
    'HMGET', key, 'next', 'sends', 'courtesies', 'tries:' .. lane, 'slot:' .. (letter.slot or ''), 'heard'))
  local ready, is_group = tonumber(next_at) or 0, string.find(address, ':-', 1, true)
  if is_group then
    local share = is_notice(letter) and NOTICE_SHARE or ANSWER_SHARE
    sends, courtesies = recent(sends), recent(courtesies)
    ready = math.max(ready, when_under(group_limit * (letter.audio and AUDIO_SHARE or 1), sends))
    if #sends - #courtesies >= group_limit / 2 and #sends < group_limit then
      -- What is left is spread over the minute, or the table would play on and then stand still.
      local last = tonumber(sends[#sends])
      ready = math.max(ready, last + (sends[1] + WINDOW - last) / (group_limit - #sends + 1))
      -- After a lull the oldest says little, so enough is kept to last until each has expired.
      for index, time in ipairs(sends) do
        local spare = group_limit - #sends + index - 1
        ready = math.max(ready, time + WINDOW - spare * 2 * WINDOW / group_limit)
      end
    end
    if is_courtesy(lane) then
      local allowed = when_under(group_limit * share, courtesies)
      if slot and string.match(slot, '^(.*) ') == letter.tag then
        -- What is on the screen must not stay wrong for the rest of the minute.
        local spaced = #courtesies >= group_limit / 5 and courtesies[#courtesies] + EDIT_GAP or 0
        allowed = math.max(spaced, when_under(math.max(1, group_limit - SPARE), sends))
      end
      ready = math.max(ready, allowed)
    end
  end
  if lane ~= address and redis.call('EXISTS', 'letters:' .. address) == 1 then
    ready = math.max(ready, now + 0.25)
  end
  if ready > now + 0.001 then
    redis.call('ZADD', queue, ready, lane)
    return
  end

  free_at = free_at + gap * (letter.segments or 1)
  redis.call('ZADD', queue, now + lease, lane)
  redis.call('HSET', key, 'holder:' .. lane, holder, 'next', now + chat_gap)
  if is_group then
    count_in(key, 'sends', sends)
    if is_courtesy(lane) then count_in(key, 'courtesies', courtesies) end
  end
  redis.call('EXPIRE', key, LANE_SECONDS)
  move_prompt_mark(letter, 'sending', 'resending')
  move_prompt_mark(letter, 'waiting', 'sending')
  table.insert(claimed, {lane, raw, tonumber(tries) or 0, slot, tonumber(heard) or 0})
end

-- Players' text is escaped, so it cannot pass for a field.
local function rank(lane, since)
  local waiting = redis.call('LRANGE', 'letters:' .. lane, 0, 1)
  if #waiting == 1 and string.find(waiting[1], '"is_dispensable":', 1, true) then return 3 end
  return (since < now - PATIENCE or string.find(table.concat(waiting), '"prompt":', 1, true)) and 1 or 2
end

-- In the order that they fell due; but where the pace will not let them all go, prompts first.
local function lanes_due(queue)
  local room = most - #claimed
  if queue ~= queue_of(channel, '') or due * gap <= slack then
    return redis.call('ZRANGEBYSCORE', queue, '-inf', now + 0.0005, 'LIMIT', 0, room)
  end
  local found = redis.call('ZRANGEBYSCORE', queue, '-inf', now + 0.0005, 'WITHSCORES', 'LIMIT', 0, 500)
  local ranks, lanes = {{}, {}, {}}, {}
  for index = 1, #found, 2 do
    table.insert(ranks[rank(found[index], tonumber(found[index + 1]))], found[index])
  end
  for _, ranked in ipairs(ranks) do
    for _, lane in ipairs(ranked) do
      if #lanes < room then table.insert(lanes, lane) end
    end
  end
  return lanes
end

local soonest = math.huge
for _, queue in ipairs({queue_of(channel, ''), queue_of(channel, COURTESY)}) do
  for _, lane in ipairs(free_at > now + slack and {} or lanes_due(queue)) do
    if free_at > now + slack then break end
    claim(queue, lane)
  end
  soonest = math.min(soonest, tonumber(redis.call('ZRANGE', queue, 0, 0, 'WITHSCORES')[2]) or soonest)
end

if #claimed > 0 then redis.call('SET', pace_key, string.format('%.6f', free_at), 'EX', 3600) end
return {claimed, soonest < math.huge and tostring(math.max(soonest, free_at - slack / 2) - now)}
