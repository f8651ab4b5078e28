-- Files.

SELECT 1;
