# The programs look for these in ../share/micmend, in the build tree as in an installation.
set(catalogues micmend_de.ts micmend_ja.ts)
set_source_files_properties(${catalogues} PROPERTIES OUTPUT_LOCATION ${PROJECT_BINARY_DIR}/share/micmend/translations)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
add_custom_target(micmend-translations ALL DEPENDS ${compiled})
