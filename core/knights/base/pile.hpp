#pragma once

#include "knights/base/buffer.hpp"
