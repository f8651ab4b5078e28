-- Search.

SELECT 1;
