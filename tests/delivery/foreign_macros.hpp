// Names that other people's headers define as macros. The library must compile after all of them, so each expands to
// what nothing can parse.

// Qt
#define slots @
#define signals @
#define emit @
#define foreach @
#define forever @

// Arduino
#define round(...) @
#define min(...) @
#define max(...) @
#define abs(...) @
#define sq(...) @
#define constrain(...) @
#define radians(...) @
#define degrees(...) @
#define bit(...) @
#define word(...) @
#define F(...) @
#define PI @
#define B0 @
#define B1 @

// Windows
#define near @
#define far @
#define small @
#define interface @

// Unreal Engine, and Apple's AssertMacros.h
#define check(...) @
#define checkf(...) @
#define verify(...) @
#define verifyf(...) @
#define ensure(...) @
#define require(...) @
#define unimplemented(...) @
#define TEXT(...) @
#define FORCEINLINE @
#define INDEX_NONE @

// X11
#define None @
#define Status @
#define Bool @
#define Success @
