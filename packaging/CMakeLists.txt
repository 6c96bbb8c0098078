# Three components: workbench, trainer and development. The first two become Debian packages.
# The programs find their data in ../share, so bin, lib and share are fixed and the prefix can move.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

function(install_compressed source destination component)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${destination})
    cmake_path(GET compressed PARENT_PATH directory)
    file(MAKE_DIRECTORY ${directory})
    execute_process(COMMAND gzip -9 --no-name INPUT_FILE ${source} OUTPUT_FILE ${compressed} COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    cmake_path(GET destination PARENT_PATH directory)
    install(FILES ${compressed} DESTINATION ${directory} COMPONENT ${component})
endfunction()

function(install_programs component package)
    # RPATH, unlike RUNPATH, takes precedence over an older C++ runtime in LD_LIBRARY_PATH.
    set_target_properties(${ARGN} PROPERTIES INSTALL_RPATH $ORIGIN/../lib/micmend INSTALL_RPATH_USE_LINK_PATH ON)
    set_property(TARGET ${ARGN} APPEND PROPERTY LINK_OPTIONS LINKER:--disable-new-dtags)
    install(TARGETS ${ARGN} DESTINATION bin COMPONENT ${component})
    foreach(program IN LISTS ARGN)
        install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/man/${program}.1 share/man/man1/${program}.1.gz ${component})
    endforeach()
    install(FILES copyright DESTINATION share/doc/${package} COMPONENT ${component})
    install_compressed(${PROJECT_SOURCE_DIR}/CHANGELOG.md share/doc/${package}/changelog.gz ${component})
endfunction()

install_programs(workbench micmend micmend micmend-cli)
# Debian 12's libstdc++ is older than the compiler's, so the programs carry a private copy.
install(FILES ${cxx_runtime} DESTINATION lib/micmend RENAME libstdc++.so.6 COMPONENT workbench)
install(CODE "execute_process(COMMAND ${CMAKE_STRIP} --strip-unneeded
    \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/lib/micmend/libstdc++.so.6\" COMMAND_ERROR_IS_FATAL ANY)" COMPONENT workbench)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/ DESTINATION share COMPONENT workbench)
install(FILES desktop/org.micmend.MicMend.desktop DESTINATION share/applications COMPONENT workbench)
install(FILES desktop/org.micmend.MicMend.metainfo.xml DESTINATION share/metainfo COMPONENT workbench)
install(FILES desktop/org.micmend.MicMend.xml DESTINATION share/mime/packages COMPONENT workbench)
install(PROGRAMS slurm/micmend-shard.sbatch DESTINATION share/micmend/slurm COMPONENT workbench)
set(CPACK_COMPONENTS_ALL workbench)
if(MICMEND_TRAINER)
    install_programs(trainer micmend-trainer micmend-train)
    list(APPEND CPACK_COMPONENTS_ALL trainer)
endif()

set(config_directory ${CMAKE_INSTALL_LIBDIR}/cmake/MicMend)
install(TARGETS micmend-core EXPORT MicMendTargets COMPONENT development
    FILE_SET HEADERS DESTINATION include/micmend COMPONENT development)
install(EXPORT MicMendTargets NAMESPACE MicMend:: DESTINATION ${config_directory} COMPONENT development)
configure_package_config_file(MicMendConfig.cmake.in MicMendConfig.cmake INSTALL_DESTINATION ${config_directory})
write_basic_package_version_file(MicMendConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/MicMendConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/MicMendConfigVersion.cmake
    DESTINATION ${config_directory} COMPONENT development)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "MicMend maintainers <maintainers@micmend.example>" CACHE STRING "The packages' maintainer")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION sound)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # the lists below add only what is loaded at run time
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${cxx_runtime_directory})
set(CPACK_DEBIAN_WORKBENCH_PACKAGE_NAME micmend)
set(CPACK_DEBIAN_WORKBENCH_PACKAGE_DEPENDS "fonts-inter, qt6-qpa-plugins")
set(CPACK_DEBIAN_WORKBENCH_PACKAGE_RECOMMENDS "qt6-translations-l10n")
set(CPACK_DEBIAN_WORKBENCH_PACKAGE_SUGGESTS "micmend-trainer, fonts-noto-cjk, qt6-gtk-platformtheme")
set(CPACK_DEBIAN_WORKBENCH_DESCRIPTION
    "A workbench and a command line that find failed channels in multi-channel\nrecordings, recover them, and show what that does to a scene classifier.")
set(CPACK_DEBIAN_TRAINER_PACKAGE_NAME micmend-trainer)
set(CPACK_DEBIAN_TRAINER_PACKAGE_DEPENDS "micmend (= ${PROJECT_VERSION}), libopenblas0-openmp")
set(CPACK_DEBIAN_TRAINER_DESCRIPTION "Trains MicMend's recovery models and classifiers on your own recordings,\nwith LibTorch.")
include(CPack)
