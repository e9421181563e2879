-- The peer's frame time on a map from make_map.py, drawn as LÖVE's manual advises:
-- static SpriteBatches in 16x16-cell chunks, culled to the view; actors y-sorted each frame.
-- usage: love . FOLDER WIDTH HEIGHT ZOOM ACTORS FRAMES [canvas]
-- "canvas" draws at 1:1 into a Canvas and scales that up. Prints the median milliseconds last.
local CHUNK, TILE = 16, 16

local function slurp(path) return assert(io.open(path, "rb")):read("*a") end

local function load_layers(text, image, quads)
  local layers, size = {}, tonumber(text:match('"width":(%d+)'))
  for data in text:gmatch('"data":%[(.-)%]') do
    local chunks, i = {}, 0
    for gid in data:gmatch("%d+") do
      if gid ~= "0" then
        local x, y = i % size, math.floor(i / size)
        local key = math.floor(y / CHUNK) * 65536 + math.floor(x / CHUNK)
        chunks[key] = chunks[key] or love.graphics.newSpriteBatch(image, CHUNK * CHUNK, "static")
        chunks[key]:add(quads[tonumber(gid)], x * TILE, y * TILE)
      end
      i = i + 1
    end
    layers[#layers + 1] = chunks
  end
  return layers, size
end

function love.run()
  local folder, w, h, zoom, count, frames = arg[2], tonumber(arg[3]), tonumber(arg[4]), tonumber(arg[5]), tonumber(arg[6]), tonumber(arg[7])
  love.window.setMode(w, h, { vsync = 0 })
  love.graphics.setDefaultFilter("nearest")
  local image = love.graphics.newImage(love.filesystem.newFileData(slurp(folder .. "/tiles.png"), "tiles.png"))
  local quads = {}
  for i = 0, 255 do quads[i + 1] = love.graphics.newQuad(i % 16 * TILE, math.floor(i / 16) * TILE, TILE, TILE, 256, 256) end
  local layers = load_layers(slurp(folder .. "/map.tmj"), image, quads)
  local vw, vh = math.ceil(w / zoom), math.ceil(h / zoom)
  local canvas = arg[8] == "canvas" and love.graphics.newCanvas(vw, vh)
  local actors, batch = {}, love.graphics.newSpriteBatch(image, math.max(count, 1), "stream")
  for i = 1, count do actors[i] = { x = math.random(vw), y = math.random(vh), quad = quads[129 + i % 64] } end

  local function draw_layer(chunks, cx, cy)
    local span = CHUNK * TILE
    for y = math.floor(cy / span), math.floor((cy + vh) / span) do
      for x = math.floor(cx / span), math.floor((cx + vw) / span) do
        if chunks[y * 65536 + x] then love.graphics.draw(chunks[y * 65536 + x], -cx, -cy) end
      end
    end
  end

  local times = {}
  for frame = 1, frames + 10 do
    local start = love.timer.getTime()
    love.event.pump()
    love.graphics.origin()
    if canvas then love.graphics.setCanvas(canvas) else love.graphics.scale(zoom) end
    love.graphics.clear(0, 0, 0, 1)
    local cx, cy = frame, math.floor(frame / 2)
    for i = 1, 3 do draw_layer(layers[i], cx, cy) end
    for _, a in ipairs(actors) do a.y = (a.y + math.random() - 0.5) % vh end
    table.sort(actors, function(a, b) return a.y < b.y end)
    batch:clear()
    for _, a in ipairs(actors) do batch:add(a.quad, a.x, math.floor(a.y)) end
    love.graphics.draw(batch)
    draw_layer(layers[4], cx, cy)
    if canvas then
      love.graphics.setCanvas()
      love.graphics.setBlendMode("none")
      love.graphics.draw(canvas, 0, 0, 0, zoom)
      love.graphics.setBlendMode("alpha")
    end
    love.graphics.present()
    if frame > 10 then times[#times + 1] = love.timer.getTime() - start end
  end
  table.sort(times)
  print(("%.3f"):format(times[math.ceil(#times / 2)] * 1000))
  return function() return 0 end
end
