find_package(Catch2 REQUIRED)

file(GLOB test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(knights_tests ${test_sources})
target_link_libraries(knights_tests PRIVATE knights_core Catch2::Catch2)
target_compile_definitions(knights_tests PRIVATE KNIGHTS_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
# Catch2's macros are slow to optimise, and the work is done in the core.
target_compile_options(knights_tests PRIVATE -O0)

add_test(NAME core COMMAND knights_tests)
