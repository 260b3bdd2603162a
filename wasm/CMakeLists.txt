# Every visitor downloads the module, so only the inner loops are compiled for speed.
set(core_dir ${PROJECT_SOURCE_DIR}/core/knights)
target_compile_options(knights_core PRIVATE -Oz)
set_source_files_properties(
  ${core_dir}/tables/page.cpp ${core_dir}/tables/distance_table.cpp
  ${core_dir}/solver/solver.cpp ${core_dir}/search/layers.cpp ${core_dir}/bounds/matching_bound.cpp
  TARGET_DIRECTORY knights_core PROPERTIES COMPILE_OPTIONS -O2)

set(link_options
    -Os -msimd128 -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc -Wno-version-check
    # V8 optimises a function only between its calls, so a hot loop must stay in one of its own.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)

file(GLOB module_sources CONFIGURE_DEPENDS *.cpp)
add_executable(knights_module ${module_sources})
set_target_properties(knights_module PROPERTIES OUTPUT_NAME knights)
target_link_libraries(knights_module PRIVATE knights_core embind)
target_compile_options(knights_module PRIVATE -Oz)
target_link_options(knights_module PRIVATE ${link_options} --no-entry -sMODULARIZE -sEXPORT_ES6
                    -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
                    -sINCOMING_MODULE_JS_API=instantiateWasm -sTEXTDECODER=2
                    -sEXPORTED_RUNTIME_METHODS=HEAPU8)

# The command, for npx.
set_target_properties(knights PROPERTIES OUTPUT_NAME knights-cli SUFFIX .cjs)
target_link_options(knights PRIVATE ${link_options} -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
