-- Randomness that is the same on every bake.
local noise = {}

---A number from 0 up to 1 for the cell that holds (a, b). Another salt gives unrelated numbers.
---@type fun(a: number, b?: number, salt?: integer): number
noise.hash = baker.hash

---Smooth noise from 0 to 1, with features about one unit wide.
---@type fun(x: number, y: number, salt?: integer): number
noise.smooth = baker.noise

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
        seed = math.floor(noise.hash(seed, key:byte(index), index) * (1 << 24))
    end
    return seed
end

return noise
