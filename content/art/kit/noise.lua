-- Randomness that is the same on every bake.
local noise = {}

local floor = math.floor

---A number from 0 up to 1 for the cell that holds (a, b). Another salt gives unrelated numbers.
---@param a number
---@param b? number
---@param salt? integer
---@return number
function noise.hash(a, b, salt)
    local bits = floor(a) * 0x9e3779b97f4a7c15
        + floor(b or 0) * 0xc2b2ae3d27d4eb4f
        + (salt or 0) * 0x165667b19e3779f9
        + 1
    bits = (bits ~ bits >> 30) * 0xbf58476d1ce4e5b9
    bits = (bits ~ bits >> 27) * 0x94d049bb133111eb
    return (bits >> 40) / (1 << 24)
end

---Smooth noise from 0 to 1, with features about one unit wide.
---@param x number
---@param y number
---@param salt? integer
---@return number
function noise.smooth(x, y, salt)
    local hash = noise.hash
    local across, down = x % 1, y % 1
    across, down = across * across * (3 - 2 * across), down * down * (3 - 2 * down)
    local upper = hash(x, y, salt) * (1 - across) + hash(x + 1, y, salt) * across
    local lower = hash(x, y + 1, salt) * (1 - across) + hash(x + 1, y + 1, salt) * across
    return upper * (1 - down) + lower * down
end

---Smooth noise with a finer layer on it, for patches with ragged borders.
---@param x number
---@param y number
---@param salt integer
---@return number
function noise.ragged(x, y, salt)
    return noise.smooth(x, y, salt) * 0.68 + noise.smooth(x * 2.6, y * 2.6, ~salt) * 0.32
end

---@param key string
---@param variant integer
---@return integer
function noise.seed(key, variant)
    local seed = variant
    for index = 1, #key do
        seed = floor(noise.hash(seed, key:byte(index), index) * (1 << 24))
    end
    return seed
end

return noise
