-- Extend the leases on letters that are still on their way.
run_even_when_full()
local channel, holder, until_time = ARGV[1], ARGV[2], ARGV[3]
for index = 4, #ARGV do
  local lane = ARGV[index]
  if redis.call('HGET', 'recipient:' .. address_of(lane), 'holder:' .. lane) == holder then
    redis.call('ZADD', queue_of(channel, lane), until_time, lane)
  end
end
