#pragma once

#include "knights/judge/perimeter.hpp"
