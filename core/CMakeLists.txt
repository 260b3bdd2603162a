file(GLOB core_sources CONFIGURE_DEPENDS knights/*/*.cpp)
add_library(knights_core STATIC ${core_sources})
add_library(knights::core ALIAS knights_core)
set_target_properties(knights_core PROPERTIES EXPORT_NAME core)
target_compile_features(knights_core PUBLIC cxx_std_20)
target_include_directories(knights_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
                                               $<INSTALL_INTERFACE:include>)

# This file holds every search, so GCC's usual allowance for inlining ends before their inner loops.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set_source_files_properties(knights/solver/algorithms.cpp PROPERTIES COMPILE_OPTIONS
                              "--param=inline-unit-growth=400;--param=large-stack-frame=4000")
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(knights ${cli_sources})
target_link_libraries(knights PRIVATE knights_core)
target_compile_definitions(knights PRIVATE KNIGHTS_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  return()
endif()

# Loading shared libraries takes longer than most answers do.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT KNIGHTS_SANITIZE)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static KNIGHTS_CAN_LINK_STATICALLY)
  if(KNIGHTS_CAN_LINK_STATICALLY)
    target_link_options(knights PRIVATE -static)
  endif()
endif()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(knights-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS knights)
install(TARGETS knights_core EXPORT knights)
install(DIRECTORY knights DESTINATION include FILES_MATCHING PATTERN *.hpp)
install(EXPORT knights NAMESPACE knights:: FILE knights-config.cmake DESTINATION lib/cmake/knights)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/knights-config-version.cmake DESTINATION lib/cmake/knights)
