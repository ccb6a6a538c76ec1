# Fails unless docs/tick.md says what its program prints.
execute_process(COMMAND ${PROGRAM} OUTPUT_VARIABLE printed OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
file(READ ${CMAKE_CURRENT_LIST_DIR}/../../docs/tick.md page)
string(FIND "${page}" "It prints `${printed}`" at)
if(at EQUAL -1)
  message(FATAL_ERROR "docs/tick.md does not say that its program prints: ${printed}")
endif()
