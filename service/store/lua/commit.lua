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

for _, write in ipairs(commit.writes) do
  redis.call(unpack(write))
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

local function replace_waiting_edit(key, letter, raw)
  for index, waiting in ipairs(redis.call('LRANGE', key, 0, -1)) do
    local other = parse(waiting)
    if other.slot == letter.slot and other.tag == letter.tag then
      return redis.call('LSET', key, index - 1, raw)
    end
  end
end

for _, posted in ipairs(commit.letters) do
  local lane, raw = unpack(posted)
  local letter, key = cjson.decode(raw), 'letters:' .. lane
  if not (letter.slot and replace_waiting_edit(key, letter, raw)) then
    redis.call('RPUSH', key, raw)
  end
  open_lane(letter.channel, lane, commit.now)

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
