-- One action's seen-id, state, letters and agenda entries: all of them, or none.
-- Returns 0 if anything that the action read has changed since.
local commit = cjson.decode(ARGV[1])

for key, version in pairs(commit.versions) do
  local raw = redis.call('GET', key)
  if (raw and redis.sha1hex(raw) or '') ~= version then return 0 end
end
for _, limit in ipairs(commit.limits) do
  local key, field, most_before = unpack(limit)
  if (tonumber(redis.call('HGET', key, field)) or 0) > most_before then return 0 end
end
if commit.seen[1] then
  local key, id, seconds = unpack(commit.seen)
  if redis.call('SADD', key, id) == 0 then return 0 end
  redis.call('EXPIRE', key, seconds)
end

-- A table's version lasts as long as the table does.
local function announce_change(code, seconds)
  local version = redis.call('INCR', 'version:' .. code)
  redis.call('EXPIRE', 'version:' .. code, seconds)
  redis.call('PUBLISH', 'changes', code .. ' ' .. version)
end

for _, write in ipairs(commit.writes) do
  redis.call(unpack(write))
  local code = string.match(write[2], '^table:(.*)')
  if code and (write[1] == 'SET' or write[1] == 'DEL') then announce_change(code, write[5] or 0) end
end

for _, move in ipairs(commit.moves) do
  local channel, from, to = unpack(move)
  local waiting = redis.call('LRANGE', 'letters:' .. from, 0, -1)
  for index = #waiting, 1, -1 do
    redis.call('LPUSH', 'letters:' .. to, waiting[index])
  end
  redis.call('DEL', 'letters:' .. from)
  open_lane(channel, to, commit.now)
end

local MOST_COURTESIES = 8

-- Takes out of a lane what the letter makes needless. True if it has taken an older edit's place.
local function overtake(key, letter, raw, may_take_place)
  for index, waiting in ipairs(redis.call('LRANGE', key, 0, -1)) do
    local old = parse(waiting)
    local in_slot = letter.slot and old.slot == letter.slot
    local is_edit = in_slot and old.tag == letter.tag
    if is_edit and may_take_place then
      return redis.call('LSET', key, index - 1, raw)
    end
    local is_old_news = letter.subject and old.subject == letter.subject
      and (not old.prompt or has_moved_on(old.table, old.prompt))
    if is_old_news or (in_slot and not may_take_place) then redis.call('LREM', key, 1, waiting) end
  end
end

local function add_courtesy(key, letter, raw)
  local waiting, oldest_answer = redis.call('LRANGE', key, 0, -1), nil
  for index = #waiting, 1, -1 do
    if not is_notice(parse(waiting[index])) then oldest_answer = waiting[index] end
  end
  if oldest_answer and is_notice(letter) then
    redis.call('LINSERT', key, 'BEFORE', oldest_answer, raw)
  else
    redis.call('RPUSH', key, raw)
  end
  if #waiting >= MOST_COURTESIES then redis.call('LREM', key, 1, oldest_answer or waiting[1]) end
end

for _, posted in ipairs(commit.letters) do
  local lane, raw = unpack(posted)
  local letter, key = cjson.decode(raw), 'letters:' .. lane
  local own = 'letters:' .. address_of(lane)
  local is_placed = (letter.slot or letter.subject) and (
    overtake(own, letter, raw, true) or overtake(own .. COURTESY, letter, raw, is_courtesy(lane)))
  if not is_placed then
    if is_courtesy(lane) then add_courtesy(key, letter, raw) else redis.call('RPUSH', key, raw) end
    open_lane(letter.channel, lane, commit.now)
    -- The lane may have been put off for an answer, which has a smaller share than a notice.
    if is_courtesy(lane) and is_notice(letter) then wake_courtesies(letter.channel, address_of(lane), commit.now) end
  end

  if letter.prompt then
    local marks = 'prompts:' .. letter.table
    local step = tonumber(string.match(redis.call('HGET', marks, letter.to) or '', '^%d+'))
    if step ~= letter.prompt then
      redis.call('HSET', marks, letter.to, letter.prompt .. ' waiting')
      redis.call('EXPIRE', marks, LANE_SECONDS)
    end
  end
end

if commit.wake ~= '' then redis.call('PUBLISH', 'wake', commit.wake) end
return 1
