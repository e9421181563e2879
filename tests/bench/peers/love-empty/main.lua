-- An empty game, which quits once its first frame has been shown.
function love.draw() love.event.quit() end
