-- Put before every script. The key names match keys.py.

local LANE_SECONDS = 2 * 24 * 3600
local HEARTBEAT_GRACE = 2

-- Game time is wall time less every gap in the workers' heartbeat, and stands still during one.
-- Deadlines are kept in it, so an outage extends them all without touching any.
local function game_time(now)
  local beat = redis.call('HMGET', 'heartbeat', 'worker', 'downtime')
  local last, downtime = tonumber(beat[1]) or now, tonumber(beat[2]) or 0
  if now - last > HEARTBEAT_GRACE then return last - downtime end
  return now - downtime
end

-- A full Redis refuses a script at its first write, unless that write frees memory. Scripts that
-- drain the outbox and agenda must go on working then.
local function run_even_when_full()
  redis.call('DEL', 'nothing')
end

local function parse(raw)
  local ok, value = pcall(cjson.decode, raw)
  return ok and type(value) == 'table' and value or {}
end

-- A prompt's mark is "STEP waiting", then "STEP sending", then "STEP TIME". It goes back to waiting
-- only if the prompt cannot have arrived; after a try that may have, it is "STEP resending".
local function move_prompt_mark(letter, from, to)
  if not letter.prompt then return end
  local key = 'prompts:' .. letter.table
  if redis.call('HGET', key, letter.to) == letter.prompt .. ' ' .. from then
    redis.call('HSET', key, letter.to, letter.prompt .. ' ' .. to)
  end
end

local COURTESY = '/courtesy'

local function address_of(lane) return string.match(lane, '^[^/]+') end
local function is_courtesy(lane) return string.sub(lane, -#COURTESY) == COURTESY end

-- Of courtesies, news of the table goes before answers to commands.
local function is_notice(letter) return letter.subject or (letter.slot and letter.table) end

local function queue_of(channel, lane)
  return 'outbox:' .. channel .. (is_courtesy(lane) and ':courtesy' or '')
end

local function open_lane(channel, lane, now)
  redis.call('EXPIRE', 'letters:' .. lane, LANE_SECONDS)
  redis.call('ZADD', queue_of(channel, lane), 'NX', now, lane)
end

local function has_moved_on(code, step)
  local game = parse(redis.call('GET', 'table:' .. (code or '')) or '').game
  return type(game) ~= 'table' or (game.step or 0) ~= step
end

-- Courtesies stand back while a chat has letters of the game's own. Returns true if some waited.
local function wake_courtesies(channel, address, now)
  local lane = address .. COURTESY
  if redis.call('EXISTS', 'letters:' .. lane) == 0 then return false end
  if redis.call('HEXISTS', 'recipient:' .. address, 'holder:' .. lane) == 0 then
    redis.call('ZADD', queue_of(channel, lane), now, lane)
  end
  return true
end

