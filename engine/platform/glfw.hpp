#pragma once

// GLFW without the system's OpenGL header, which only `gl` may use, through glad.
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
